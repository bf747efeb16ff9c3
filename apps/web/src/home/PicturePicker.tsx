import type { ReactNode } from 'react';
import { tell } from '../app/Dialog.tsx';
import { FileButton } from '../app/fields.tsx';
import { Button } from '../app/Icon.tsx';
import { dropPicture, pickPicture, usePicture } from '../files/picture.ts';

async function pick(file: File): Promise<void> {
  const fault = await pickPicture(file);
  if (fault) tell("That can't be opened", fault);
}

export function PicturePicker(): ReactNode {
  if (usePicture()) return <Button icon="close" label="No picture" onClick={dropPicture} />;
  return <FileButton icon="picture" label="Picture" accept="image/*" onFile={pick} />;
}
