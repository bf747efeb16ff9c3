import { type Progress, standings } from '@gridwise/core/frontend';
import { solvedOf } from '@gridwise/levels/frontend';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useProgress } from '../app/settings.ts';
import { readLevels } from './readers.ts';
import { kept } from './shelf.ts';

/** Reading a larger file would hold up the page. */
const MAX_COUNTED = 2 * 2 ** 20;

async function countSolved(progress: Progress, id: string): Promise<string | null> {
  const { text = '' } = (await kept<{ text: string }>(`file-${id}`)) ?? {};
  const file = text.length <= MAX_COUNTED ? readLevels(text) : null;
  return file?.kind === 'sokoban'
    ? solvedOf(
        await standings(
          progress,
          file.levels.map(({ level }) => level),
        ),
      )
    : null;
}

/** Shows its children until it has come into sight and has read the file. */
export default function SolvedCount({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const progress = useProgress();
  const ref = useRef<HTMLSpanElement>(null);
  const [text, setText] = useState<string | null>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      countSolved(progress, id).then(setText);
    });
    observer.observe(ref.current as HTMLElement);
    return () => observer.disconnect();
  }, [progress, id]);
  return <span ref={ref}>{text ?? children}</span>;
}
