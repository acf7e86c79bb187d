import type { Lecture, OwnNumbers, Slide } from '../present/lecture.ts';
import { editDraft, setLinked, shelf, type DraftSlide } from './shelf.ts';

function listSlides(): DraftSlide[] {
  return shelf.getState().draft.slides;
}

export function addSlide(slide: Slide): boolean {
  const slides = [...listSlides(), slide];
  return editDraft(`Added slide ${slides.length}`, { slides });
}

export function setCaption(at: number, caption: string): boolean {
  const slides = listSlides().with(at, { ...listSlides()[at], caption });
  return editDraft(`Changed the caption of slide ${at + 1}`, { slides }, `caption ${at}`);
}

export function setLines(at: number, lines: string[]): boolean {
  const slides = listSlides().with(at, { ...listSlides()[at], lines });
  return editDraft(`Changed the lines of slide ${at + 1}`, { slides }, `lines ${at}`);
}

export function setTitle(title: string): void {
  editDraft('Changed the title', { title }, 'title');
}

/** A slide with no scene joins one that it lands inside, which it would otherwise cut in two. */
export function moveSlide(from: number, to: number): void {
  const others = listSlides().toSpliced(from, 1);
  const slide = listSlides()[from];
  const around = others[to - 1]?.scene === others[to]?.scene ? others[to]?.scene : undefined;
  const slides = others.toSpliced(to, 0, { ...slide, scene: slide.scene ?? around });
  if (from !== to) editDraft(`Moved slide ${from + 1} to ${to + 1}`, { slides });
}

export function removeSlides(at: number, count: number): void {
  const which = count === 1 ? `slide ${at + 1}` : `slides ${at + 1} to ${at + count}`;
  editDraft(`Removed ${which}`, { slides: listSlides().toSpliced(at, count) });
}

export function setNumbers(numbers: OwnNumbers, box?: string): void {
  const { isOn } = numbers;
  const isSwitched = isOn !== (shelf.getState().draft.numbers?.isOn ?? false);
  const done = isSwitched ? `Switched your numbers ${isOn ? 'on' : 'off'}` : 'Changed your numbers';
  if (editDraft(done, { numbers }, box)) setLinked(null);
}

/** The teacher's numbers stay. */
export function replaceSlides({ title, slides }: Lecture): void {
  editDraft('Replaced your class', { title, slides });
}

/** Someone else's class plays as they made it: with their numbers, or with the teacher's off. */
export function adoptClass(lecture: Lecture): void {
  const own = shelf.getState().draft.numbers;
  const numbers = lecture.numbers ?? (own && { ...own, isOn: false });
  if (editDraft('Replaced your class', { ...lecture, numbers })) setLinked(null);
}
