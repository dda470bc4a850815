// A fault with its fixes as buttons: in the screen's words, or in the program's own beside a config.
import { h } from 'preact';

import type { Fault } from '../engine';
import { faultDetail, faultHeadline, fixLabel } from '../fault-words';
import { chooseFix, moreWeeks } from '../state/choices';
import { useFont } from '../state/files';
import { attempt, state, update } from '../state/store';
import { change } from '../state/work';
import { say } from '../words';
import { FileButton } from './parts';

const MOST_FIXES = 3;

// `isOfBook` is false for one that no change to the book would mend.
export function FaultText({ fault, isForConfig, isOfBook = true }: { fault: Fault; isForConfig?: boolean; isOfBook?: boolean }) {
  const { lastGood, work } = state;
  const isOwn = isForConfig === true || fault.severity === undefined;
  const fixes = new Map((isOfBook ? (fault.fixes ?? []) : []).map((fix) => [isForConfig ? fix.label : fixLabel(fix), fix]));
  const canGoBack = isOfBook && !isForConfig && fault.severity !== 'warning' && lastGood && (lastGood.text !== work?.text || lastGood.files !== work.files);
  const longer = isForConfig ? undefined : moreWeeks(fault);
  const act = (step: () => void) => () => {
    update({ dialog: undefined });
    step();
  };
  return (
    <div class={`fault ${fault.severity ?? 'error'}`}>
      <strong dir="auto">{isOwn ? fault.message : faultHeadline(fault)}</strong>
      <span dir="auto">{isOwn ? fault.hint : faultDetail(fault)}</span>
      <div class="fixes">
        {[...fixes].slice(0, MOST_FIXES).map(([label, fix]) => <button type="button" key={label} onClick={act(() => chooseFix(fix))}>{label}</button>)}
        {longer && <button type="button" key="weeks" onClick={longer.apply}>{say('named', { action: say('key.books'), name: longer.count })}</button>}
        {canGoBack && <button type="button" key="back" onClick={act(() => change({ text: lastGood.text, files: lastGood.files }))}>{say('goBack')}</button>}
        {fault.code === 'no-font' && <FileButton key="font" text={say('chooseFont')} onFiles={([file]) => file && attempt(useFont(file))} />}
      </div>
    </div>
  );
}
