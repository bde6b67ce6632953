// Tells a browser that is too old so, before anything large is downloaded. It is a script of its
// own, in the oldest JavaScript, because such a browser may be unable even to read the others.

(function () {
  "use strict";

  // Pyodide asks for Safari 16.4 or Chrome 112. Both first checked a form's submit button in
  // those very versions, which marks them without trusting the user agent.
  function checksSubmitButtons() {
    try {
      new FormData(document.createElement("form"), document.createElement("div"));
      return false;
    } catch (refusal) {
      return true;
    }
  }

  var isNewEnough =
    window.WebAssembly &&
    checksSubmitButtons() &&
    CSS.supports("selector(:has(a))"); // Our styles use this, which Firefox has from 121.

  if (!isNewEnough) document.documentElement.setAttribute("data-boot", "too-old");
})();
