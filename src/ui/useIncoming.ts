import { useEffect, useState } from 'react';

/** Pasted text comes as one file with the name ''. */
export type TakeFiles = (files: File[]) => void;

/** In characters. A text box takes long to lay out more. */
const MOST_IN_A_BOX = 20_000;

export function fromText(text: string): File[] {
  return [new File([text], '')];
}

function listFiles(data: DataTransfer): File[] {
  const files = [...data.files];
  // A spreadsheet copies its cells as text and as a picture, and the text is the map.
  // The text that comes with a copied file is one line: its name or address.
  const text = data.getData('text/plain');
  const isText = files.length === 0 || (files.length === 1 && /[\t\r\n]/.test(text.trim()));
  return isText ? fromText(text) : files;
}

export interface FolderRule {
  /** The listing stops once it has more files than this. */
  most: number;
  skips: (name: string) => boolean;
}

/** Adds a file's entry, or those of all that a folder holds. */
async function addEntries(
  entry: FileSystemEntry,
  found: FileSystemEntry[],
  rule: FolderRule,
): Promise<void> {
  if (entry.isFile) return void found.push(entry);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // Each reading gives the next hundred or so.
  for (
    let some: FileSystemEntry[];
    (some = await new Promise((take, fail) => reader.readEntries(take, fail))).length > 0;
  ) {
    for (const inner of some) {
      if (found.length > rule.most) return;
      if (!rule.skips(inner.name)) await addEntries(inner, found, rule);
    }
  }
}

/** Named by its path. What cannot be opened still gets a row, which says that it is empty. */
async function openEntry(entry: FileSystemEntry): Promise<File> {
  const path = entry.fullPath.slice(1);
  const file = await new Promise<File>((take, fail) =>
    (entry as FileSystemFileEntry).file(take, fail),
  ).catch(() => new File([], path));
  return new File([file], path, { lastModified: file.lastModified });
}

async function listDropped(data: DataTransfer, rule?: FolderRule): Promise<File[]> {
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!rule || !entries.some(({ isDirectory }) => isDirectory)) return listFiles(data);
  const found: FileSystemEntry[] = [];
  for (const entry of entries) await addEntries(entry, found, rule).catch(() => found.push(entry));
  // Too many will be refused by their number alone, so none is opened.
  return found.length > rule.most
    ? found.map(({ name }) => new File([], name))
    : Promise.all(found.map(openEntry));
}

/** Takes what is dropped or pasted anywhere on the page. True while something is dragged over it. */
export function useIncoming(onFiles: TakeFiles, folders?: FolderRule): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(
      name: Name,
      listener: (event: WindowEventMap[Name]) => void,
    ): void => window.addEventListener(name, listener, { signal: listening.signal });
    // A link or a selection dragged from this page is not a map.
    let isOwnDrag = false;
    on('dragstart', () => (isOwnDrag = true));
    on('dragend', () => (isOwnDrag = false));
    on('dragover', (event) => {
      if (isOwnDrag) return;
      event.preventDefault();
      setDragging(true);
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget || setDragging(false));
    on('drop', (event) => {
      if (isOwnDrag || !event.dataTransfer) return;
      event.preventDefault();
      setDragging(false);
      void listDropped(event.dataTransfer, folders).then(onFiles);
    });
    on('paste', (event) => {
      const { clipboardData: data, target } = event;
      if (!data || target instanceof HTMLInputElement) return;
      if (target instanceof HTMLTextAreaElement) {
        const { length } = data.getData('text/plain');
        if (length > 0 && length <= MOST_IN_A_BOX) return;
      }
      event.preventDefault();
      onFiles(listFiles(data));
    });
    return () => listening.abort();
  }, [onFiles, folders]);
  return isDragging;
}
