import { sketch } from '@gridwise/board/frontend';
import { sokoban } from '@gridwise/core';
import { capitalised, count, type LevelStanding, recordsInWords } from '@gridwise/core/frontend';
import type { SokobanEntry } from '@gridwise/levels';
import { difficultyOf } from '@gridwise/levels/frontend';
import { type ReactNode, useCallback } from 'react';
import { Icon } from '../app/Icon.tsx';
import { Preview } from '../board/Preview.tsx';

function Standing({ standing }: { standing: LevelStanding }): ReactNode {
  const { solved, hinted, started, best } = standing;
  if (!solved && !hinted) return started && <span className="stamp">Started</span>;
  return (
    <>
      <span className={hinted ? 'stamp' : 'stamp solved'}>
        <Icon name={hinted ? 'hint' : 'check'} />
        {hinted ? 'With hints' : 'Solved'}
      </span>
      {best && recordsInWords(best).map((words) => <small key={words}>{`Best: ${words}`}</small>)}
    </>
  );
}

interface LevelCardProps {
  entry: SokobanEntry;
  standing?: LevelStanding | null;
  href: string;
  isCurrent: boolean;
  onOpen(): void;
}

export function LevelCard({ entry, standing, href, isCurrent, onOpen }: LevelCardProps): ReactNode {
  const { number, title, author, level, rows, width, height, boxes, problems } = entry;
  const scene = useCallback(
    () => (level ? sokoban.scene(sokoban.start(level, 0)) : sketch('sokoban', rows)),
    [level, rows],
  );
  const difficulty = difficultyOf(entry, standing);
  const error = problems.find((problem) => problem.severity === 'error');
  const content = (
    <>
      <Preview game={sokoban.id} scene={scene} />
      <strong>{title && title !== String(number) ? `${number}. ${title}` : `Level ${number}`}</strong>
      {author && <small>{author}</small>}
      <small>{`${width}×${height}, ${count(boxes, 'box', 'boxes')}${difficulty ? `, difficulty ${difficulty}` : ''}`}</small>
    </>
  );
  return (
    <li>
      {level ? (
        <a className="card" href={href} aria-current={isCurrent} onClick={onOpen}>
          {content}
          {standing && <Standing standing={standing} />}
        </a>
      ) : (
        <div className="card broken">
          {content}
          <span className="stamp">
            <Icon name="warning" />
            Broken
          </span>
          <small className="warning">
            {error && capitalised(error.message)}
            {error?.line && ` (line ${error.line})`}
          </small>
        </div>
      )}
    </li>
  );
}
