import type { Names } from '../boards.ts';
import type { SokobanEntry } from '../level-file.ts';
import { cleanName } from '../plain-text.ts';
import { noteLines } from './notes.ts';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escapeText(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

function escapeXml(name: string | null): string {
  return escapeText(cleanName(name) ?? '');
}

/** The format has an element for an address and one for a web site. All other notes are the description. */
function writeNotes(names: Names): string[] {
  const lines = noteLines(names);
  const take = (key: RegExp): string => {
    const at = lines.findIndex((line) => key.test(line));
    return at < 0 ? '' : lines.splice(at, 1)[0].replace(key, '');
  };
  const [Email, Url] = [take(/^e-?mail:\s*/i), take(/^url:\s*/i)];
  const Description = lines.join('\n').replace(/^Description: |^Comment:\n([\s\S]*)\nComment-End:$/, '$1');
  return Object.entries({ Description, Email, Url }).flatMap(([name, text]) =>
    text ? [`  <${name}>${escapeText(text)}</${name}>`] : [],
  );
}

export function writeSlc(names: Names, levels: readonly SokobanEntry[]): string[] {
  const { title, author } = names;
  const copyright = (name: string | null): string => (name ? ` Copyright="${escapeXml(name)}"` : '');
  const width = levels.reduce((most, level) => Math.max(most, level.width), 0);
  const height = levels.reduce((most, level) => Math.max(most, level.height), 0);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<SokobanLevels>',
    `  <Title>${escapeXml(title)}</Title>`,
    ...writeNotes(names),
    `  <LevelCollection${copyright(author)} MaxWidth="${width}" MaxHeight="${height}">`,
    ...levels.flatMap((level) => [
      `    <Level Id="${escapeXml(level.title)}" Width="${level.width}" Height="${level.height}"${copyright(level.author === author ? null : level.author)}>`,
      ...level.rows.map((row) => `      <L>${row}</L>`),
      '    </Level>',
    ]),
    '  </LevelCollection>',
    '</SokobanLevels>',
  ];
}
