// Flags that make the tests quicker. The benchmarks run without them, as users do.

/** The compiler is 75 MB of WebAssembly. By default V8 optimises much of it, which costs a short test more than it saves. */
export const LATE_TIER_UP = "--wasm-tiering-budget=200000000";

/** To inline, Chromium counts every call in each new instance of the compiler. */
export const NO_INLINING = "--no-wasm-inlining";
