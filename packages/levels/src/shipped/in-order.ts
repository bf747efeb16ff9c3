/** The text of each file by its path, as `import.meta.glob` gives it. */
export type Folder = Readonly<Record<string, string>>;

/** The files by name. An id is a file's name without its number and ending. */
export function inOrder(folder: Folder): { id: string; text: string }[] {
  return Object.keys(folder)
    .sort()
    .map((path) => ({ id: path.replace(/^.*\/(?:\d+-)?|\.\w+$/g, ''), text: folder[path] }));
}
