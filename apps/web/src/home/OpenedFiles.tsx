import { capitalised, count, GAMES, gameOfFile } from '@gridwise/core/frontend';
import { type ReactNode, useEffect, useState } from 'react';
import { IconButton } from '../app/Icon.tsx';
import { useSettings } from '../app/settings.ts';
import { type Spine, spines, unshelve } from '../files/shelf.ts';
import { linkTo } from '../play/address.ts';

function FileLink({ spine: { id, name, kind, levels } }: { spine: Spine }): ReactNode {
  const settings = useSettings();
  const game = gameOfFile(kind);
  const files = game && GAMES[game].files;
  return (
    <a href={game && linkTo({ game }, settings, { file: id })}>
      <strong>{name}</strong>
      <small>{files?.isCollection ? count(levels, 'level') : capitalised(kind)}</small>
    </a>
  );
}

/** A forgotten file keeps its row until the page is left, so no other row moves under the pointer. */
function FileRow({ spine }: { spine: Spine }): ReactNode {
  const [forgetting, setForgetting] = useState<ReturnType<typeof unshelve> | null>(null);
  async function restore(): Promise<void> {
    await (await forgetting)?.();
    setForgetting(null);
  }
  if (forgetting) {
    return (
      <li className="forgotten">
        <IconButton icon="undo" label={`Bring ${spine.name} back`} onClick={restore} />
        <span>{`Forgot ${spine.name}`}</span>
      </li>
    );
  }
  return (
    <li>
      <FileLink spine={spine} />
      <IconButton icon="close" label={`Forget ${spine.name}`} onClick={() => setForgetting(unshelve(spine))} />
    </li>
  );
}

export function OpenedFiles(): ReactNode {
  const [files, setFiles] = useState<readonly Spine[]>([]);
  useEffect(() => void spines().then(setFiles), []);
  if (files.length === 0) return null;
  return (
    <ul className="files" aria-label="Opened files">
      {files.map((spine) => (
        <FileRow key={spine.id} spine={spine} />
      ))}
    </ul>
  );
}
