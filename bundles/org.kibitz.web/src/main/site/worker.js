// Runs the WebAssembly module's functions, one request at a time.

async function start() {
  const response = await fetch(new URL("kibitz.wasm", import.meta.url));
  if (!response.ok) {
    throw new Error(`The solver could not be fetched (HTTP ${response.status}).`);
  }
  const { load } = await import("./teavm-runtime.js");
  // From bytes, so that the server need not know the media type of WebAssembly.
  return (await load(await response.arrayBuffer())).exports;
}

const engine = start();

self.onmessage = async ({ data: { name, args, reports } }) => {
  try {
    const listener = (done, total) => self.postMessage({ progress: done / total });
    const work = (await engine)[name];
    self.postMessage({ result: reports ? work(...args, listener) : work(...args) });
  } catch (failure) {
    const tooOld =
      typeof WebAssembly === "undefined" || failure instanceof WebAssembly.CompileError;
    self.postMessage({
      error: tooOld
        ? "This browser lacks WebAssembly with garbage collection, or has it turned off. " +
          "Use a current Chrome, Edge, Firefox or Safari."
        : failure.message,
    });
  }
};
