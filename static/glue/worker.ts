// A worker's entry point. Its name says which engine to load. An empty message announces that it is ready.

try {
  const engine = await import(new URL(`${self.name}.js`, import.meta.url).href);
  await engine.default();
  self.onmessage = ({ data }: MessageEvent<Uint8Array>) => {
    const replies: Uint8Array<ArrayBuffer> = engine.handle(data);
    self.postMessage(replies, { transfer: [replies.buffer] });
  };
  self.postMessage(null);
} catch (error) {
  reportError(error);
}

export {};
