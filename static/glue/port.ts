/** A worker that answers one message at a time. A call fails with "unreachable", "crashed" or "hung". */
export class Port {
  isReady = false;
  private readonly worker: Worker;
  private readonly ready: Promise<unknown>;

  constructor(name: string) {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    this.ready = this.nextMessage("unreachable");
    // A failure to load is reported by the first call.
    this.ready.then(() => (this.isReady = true)).catch(() => {});
  }

  async call(request: Uint8Array, limitMillis: number): Promise<unknown> {
    // The bytes are a view of WebAssembly's memory, which may change while we wait.
    const bytes = request.slice();
    if (!this.isReady) await this.ready;
    this.worker.postMessage(bytes, [bytes.buffer]);
    return this.nextMessage("crashed", limitMillis);
  }

  close(): void {
    this.worker.terminate();
  }

  private nextMessage(failure: string, limitMillis?: number): Promise<unknown> {
    let timer: number | undefined;
    return new Promise((resolve, reject) => {
      this.worker.onmessage = (event) => resolve(event.data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        reject(failure);
      };
      if (limitMillis) timer = setTimeout(reject, limitMillis, "hung");
    }).finally(() => clearTimeout(timer));
  }
}
