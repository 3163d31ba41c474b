/** The compiler is 75 MB of WebAssembly. By default V8 optimises much of it, which costs a short test more than it saves. */
export const LATE_TIER_UP = "--wasm-tiering-budget=200000000";
