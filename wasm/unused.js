// Takes the place of the parts of Emscripten's JavaScript that the core never uses.
addToLibrary({
  // Embind registers every built-in type, with the code that converts it. To pass one, delete its line.
  _embind_register_bigint() {},
  _embind_register_emval() {},
  _embind_register_float() {},
  _embind_register_memory_view() {},
  _embind_register_std_string() {},
  _embind_register_std_wstring() {},
  // No function is overloaded.
  $ensureOverloadTable: (_, name) => abort(`${name} is bound twice`),
  // These names would show only in a stack trace.
  $createNamedFunction: (_, body) => body,
  // Without RTTI a type has no name but its address.
  $getTypeName: (type) => type,
  $getTypeName__deps: [],
  $throwUnboundTypeError: (message) => abort(message),
  $throwUnboundTypeError__deps: [],
  // The C library's timers are linked unasked, and nothing sets one.
  _setitimer_js() {},
  _setitimer_js__deps: [],
});
