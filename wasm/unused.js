// Embind registers every built-in type, and each brings the JavaScript that converts it.
// These take the place of the types that never cross. To pass one, delete its line.
addToLibrary({
  _embind_register_bigint() {},
  _embind_register_float() {},
  _embind_register_std_string() {},
  _embind_register_std_wstring() {},
  // No function is overloaded.
  $ensureOverloadTable: (_, name) => abort(`${name} is bound twice`),
  // Without RTTI a type's name is its address, and embind would link printf to spell it.
  $getTypeName: (type) => type,
  $getTypeName__deps: [],
  $throwUnboundTypeError: (message) => abort(message),
  $throwUnboundTypeError__deps: [],
  // The C library's timers are linked unasked, and nothing sets one.
  _setitimer_js() {},
  _setitimer_js__deps: [],
});
