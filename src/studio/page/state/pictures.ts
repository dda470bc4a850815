// Pictures of starters and of choices, drawn by the program when they are first shown.
import { run } from '../engine';
import type { Files } from '../engine';
import { faultOf, update } from './store';

const pictures = new Map<string, string | undefined>();
const waiting: (() => Promise<void>)[] = [];
let isDrawing = false;

// As an image's source, where no script in it can run.
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

// One at a time, so that they never hold up a preview.
async function drawWaiting(): Promise<void> {
  if (isDrawing) return;
  isDrawing = true;
  for (let next = waiting.shift(); next; next = waiting.shift()) await next().catch(faultOf);
  isDrawing = false;
}

// Undefined until it is drawn.
export function pictureOf(config: string, section = 0, files: Files = new Map()): string | undefined {
  if (pictures.has(config)) return pictures.get(config);
  pictures.set(config, undefined);
  waiting.push(async () => {
    const order = { task: 'draft', config: 'picture.yaml', view: { book: 0, section } } as const;
    await run(order, new Map([...files, [order.config, new Blob([config])]]), undefined, ({ page }) => {
      if (page) pictures.set(config, svgAddress(page.svg));
    });
    update();
  });
  void drawWaiting();
  return undefined;
}

// Those that are no longer in view are asked for again when they are.
export function dropWaitingPictures(): void {
  waiting.length = 0;
  for (const [config, picture] of pictures) if (!picture) pictures.delete(config);
}
