// A worker's entry point. Its name says which engine to load. An empty message announces that it is ready.

import { load } from "./load.ts";

try {
  const engine = await load(self.name);
  self.onmessage = ({ data }: MessageEvent<Uint8Array>) => {
    try {
      const replies: Uint8Array<ArrayBuffer> = engine.handle(data);
      self.postMessage(replies, { transfer: [replies.buffer] });
    } catch (error) {
      // The lean worker traps wherever its code was trimmed away, which is no error. The page finds no replies.
      if (self.name !== "lean-worker") throw error;
      self.postMessage(new Uint8Array());
    }
  };
  self.postMessage(null);
} catch (error) {
  reportError(error);
}
