// The host that the web edition is: the engine as WebAssembly, in workers. To cancel a job is to end its worker.
import type { Edition, Job, Reply, Setup } from '../../../web/protocol';
import { say } from '../words';
import { filesOf, Refused } from './host';
import type { Host } from './host';
import type { Description } from './messages';
import { keepOffline } from './offline';
import { resource } from './resources';
import type { Form } from './resources';

const MEGABYTE = 2 ** 20;
const MOST_SENT_MB = 100;
const MOST_MADE_MB = 500;
const MOST_IDLE_WORKERS = 2;
// A worker never gives memory back, so one that has grown past this is not kept.
const MOST_IDLE_MB = 200;

interface Program extends Setup {
  edition: Edition;
  script: string; // its address
}

interface EngineWorker {
  worker: Worker;
  fonts: Set<string>;
}

function tooMuch(message: string): Refused {
  return new Refused({ message, hint: say('askLess') });
}

// An error in place of a reply ends the job.
class Inbox {
  private readonly waiting: (Reply | Error)[] = [];
  private wake?: () => void;

  readonly put = (reply: Reply | Error) => {
    this.waiting.push(reply);
    this.wake?.();
  };

  async take(): Promise<Reply> {
    while (this.waiting.length === 0) await new Promise<void>((resolve) => (this.wake = resolve));
    const next = this.waiting.shift() as Reply | Error;
    if (next instanceof Error) throw next;
    return next;
  }
}

class Workers {
  private readonly idle: EngineWorker[] = [];
  private readonly fonts = new Map<string, ArrayBuffer>();
  private readonly loading = new Map<string, Promise<unknown>>();
  readonly program: Promise<Program>;

  constructor(private readonly form: Form) {
    const edition = resource(form, 'edition.json').then((reply) => reply.json() as Promise<Edition>);
    this.program = Promise.all([
      edition,
      resource(form, 'engine.wasm').then(async (reply) => WebAssembly.compile(await reply.arrayBuffer())),
      // A worker that is made from a blob is bound by the page's content security policy.
      resource(form, 'worker.js').then(async (reply) => URL.createObjectURL(new Blob([await reply.text()], { type: 'text/javascript' }))),
      edition.then(({ first }) => Promise.all(first.map((name) => this.loadFont(name)))),
    ]).then(([edition, module, script]) => ({ edition, module, script }));
  }

  private async loadFont(name: string): Promise<void> {
    const load = async () => this.fonts.set(name, await (await resource(this.form, name)).arrayBuffer());
    const loading = this.loading.get(name) ?? load().finally(() => this.loading.delete(name));
    this.loading.set(name, loading);
    await loading;
  }

  private static started({ module, edition, script }: Program): EngineWorker {
    const worker = new Worker(script);
    worker.postMessage({ module, edition: { fonts: edition.fonts, later: edition.later } } satisfies Setup);
    return { worker, fonts: new Set() };
  }

  // Gives the font that the job lacked, if it could not finish.
  private async *attempt(parcel: ArrayBuffer | undefined, seconds: number, signal?: AbortSignal): AsyncGenerator<string, string | undefined> {
    const program = await this.program;
    signal?.throwIfAborted();
    const own = this.idle.pop() ?? Workers.started(program);
    const { worker } = own;
    const inbox = new Inbox();
    const halt = (error: Error) => {
      worker.terminate();
      inbox.put(error);
    };
    const abort = () => halt(signal?.reason as Error);
    const timers = { job: setTimeout(() => halt(tooMuch(say('tookTooLong', { count: seconds / 60 }))), seconds * 1000), picture: 0 };
    signal?.addEventListener('abort', abort);
    worker.onmessage = (event: MessageEvent<Reply>) => inbox.put(event.data);
    worker.onerror = (event) => halt(new Refused({ message: say('crashed', { message: event.message }) }));
    const fonts = new Map([...this.fonts].filter(([name]) => !own.fonts.has(name)));
    own.fonts = new Set(this.fonts.keys());
    worker.postMessage({ parcel, fonts } satisfies Job);

    let isSound = false;
    try {
      for (;;) {
        const reply = await inbox.take();
        switch (reply.kind) {
          case 'line':
            // At the last line the reader would stop, before the worker is known to be sound.
            if (!reply.line.startsWith('{"done"')) yield reply.line;
            break;
          case 'limit':
            clearTimeout(timers.picture);
            if (reply.seconds > 0) timers.picture = setTimeout(() => halt(new Refused({ message: say('slowPicture') })), reply.seconds * 1000);
            break;
          case 'needs':
            return reply.font;
          case 'memory':
            throw tooMuch(say('noMemory'));
          case 'crash':
            throw new Refused({ message: say('crashed', { message: reply.message }) });
          case 'done':
            isSound = reply.memory < MOST_IDLE_MB * MEGABYTE && !signal?.aborted;
            return undefined;
        }
      }
    } finally {
      Object.values(timers).forEach(clearTimeout);
      signal?.removeEventListener('abort', abort);
      if (isSound && this.idle.length < MOST_IDLE_WORKERS) this.idle.push(own);
      else worker.terminate();
      // So that the next job need not wait for one to start.
      if (this.idle.length === 0) this.idle.push(Workers.started(program));
    }
  }

  // A job that is done again prints the same lines, but for its progress.
  async *run(parcel: Blob | undefined, seconds: number, signal?: AbortSignal): AsyncGenerator<string> {
    if (parcel && parcel.size > MOST_SENT_MB * MEGABYTE) throw new Refused({ message: say('sentTooMuch', { count: MOST_SENT_MB }) });
    const bytes = await parcel?.arrayBuffer();
    for (let passedOn = 0; ; ) {
      const attempt = this.attempt(bytes, seconds, signal);
      let [lines, size] = [0, 0];
      try {
        let next = await attempt.next();
        for (; !next.done; next = await attempt.next()) {
          size += (next.value.length * 3) / 4;
          if (size > MOST_MADE_MB * MEGABYTE) throw tooMuch(say('madeTooMuch', { count: MOST_MADE_MB }));
          if (next.value.startsWith('{"progress"')) yield next.value;
          else if (++lines > passedOn) {
            passedOn = lines;
            yield next.value;
          }
        }
        if (next.value === undefined) return;
        if (!this.fonts.has(next.value)) await this.loadFont(next.value);
      } finally {
        await attempt.return(undefined);
      }
    }
  }
}

export function browserHost(form: Form): Host {
  const workers = new Workers(form);
  return {
    // Every local page has the same store.
    sharesStore: form === 'file',
    hasPublicAddress: form === 'site',
    notices: async () => (await resource(form, 'notices.txt')).blob(),

    async describe() {
      let text = '';
      for await (const line of workers.run(undefined, 60)) text += line;
      const described = JSON.parse(text) as Description & { letterRegions: string[] };
      const isLetter = described.letterRegions.includes(/-([A-Z]{2})\b/.exec(navigator.language)?.[1] ?? '');
      return { ...described, paper: isLetter ? 'letter' : 'a4', starters: filesOf((await workers.program).edition.starters) };
    },

    runJob: (parcel, seconds, signal) => workers.run(parcel, seconds, signal),
    // A page that came by plain HTTP gets no service worker.
    keepOffline: form === 'site' && 'serviceWorker' in navigator ? keepOffline : undefined,
  };
}
