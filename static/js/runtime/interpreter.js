// The module that pyscript.toml names as its interpreter. PyScript would fetch one file after
// another before starting Pyodide. Instead we start it at once, and hand it over when asked.

export let handOver;
export const python = new Promise((resolve) => (handOver = resolve));
export const loadPyodide = () => python;
