import { knownTheme, THEMES } from '@gridwise/board/frontend';
import { capitalised, exportProgress, GAME_IDS, GAMES, importProgress } from '@gridwise/core/frontend';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../app/Dialog.tsx';
import { Choice, FileButton } from '../app/fields.tsx';
import { Button } from '../app/Icon.tsx';
import { SwitchField } from '../app/option-fields.tsx';
import { useProgress, useSettings } from '../app/settings.ts';
import { download } from '../files/download.ts';
import { PicturePicker } from './PicturePicker.tsx';

export default function SettingsDialog(): ReactNode {
  const progress = useProgress();
  const settings = useSettings();
  const [outcome, setOutcome] = useState('');
  const report = (error: Error): void => setOutcome(capitalised(error.message));

  async function exportAll(): Promise<void> {
    download('gridwise-progress.json', (await exportProgress(progress)).text);
  }

  async function importAll(file: File): Promise<void> {
    const result = await importProgress(progress, await file.text());
    setOutcome(result.ok ? result.value.summary : `${file.name}: ${result.error}`);
  }

  return (
    <Dialog title="Settings">
      <div className="row options">
        <Choice
          label="Theme"
          value={knownTheme(settings.theme) as string}
          options={Object.entries(THEMES)}
          onChange={(theme) => progress.change({ theme })}
        />
        <Choice
          label="Light or dark"
          value={settings.scheme}
          options={[
            ['system', 'As the system'],
            ['light', 'Light'],
            ['dark', 'Dark'],
          ]}
          onChange={(scheme) => progress.change({ scheme })}
        />
      </div>
      <div>
        {GAME_IDS.flatMap((game) =>
          GAMES[game].switches?.map((each) => (
            <SwitchField key={each.name} of={each} prefix={`${GAMES[game].about.title}: `} />
          )),
        )}
        <div className="switch">
          Fifteen: cut the tiles from a picture
          <PicturePicker />
        </div>
      </div>
      <h3>Progress</h3>
      <p className="quiet">
        Carry your games and results to another browser or to the terminal. An import adds to what is here.
      </p>
      <div className="row">
        <Button icon="save" label="Export" onClick={() => exportAll().catch(report)} />
        <FileButton icon="file" label="Import" onFile={(file) => importAll(file).catch(report)} />
      </div>
      <p className="lines" role="status">
        {outcome}
      </p>
    </Dialog>
  );
}
