import { CATALOGUE, capitalised, DIFFICULTIES, type GameId, parseSize } from '@gridwise/core/frontend';
import { type ReactNode, useState } from 'react';
import { Choice } from '../app/fields.tsx';
import { Icon, type IconName } from '../app/Icon.tsx';
import { address } from '../app/route.ts';
import { useProgress, useSettings } from '../app/settings.ts';
import { Preview } from '../board/Preview.tsx';
import { usePicture } from '../files/picture.ts';
import { PicturePicker } from './PicturePicker.tsx';
import { SAMPLES } from './samples.ts';

const SIZES = ['2x2', '2x3', '3x3', '3x4', '3x5', '4x4', '4x5', '5x5', '6x6', '7x7', '8x8', '9x9', '10x10'];
const JUMP_CHANCES = [0, 0.02, 0.05, 0.1, 0.2, 0.5, 1];

function Link({ icon, label, href, name }: { icon: IconName; label: string; href: string; name?: string }): ReactNode {
  return (
    <a className="button" href={href} aria-label={name}>
      <Icon name={icon} />
      {label}
    </a>
  );
}

interface CardProps {
  game: GameId;
  href: string;
  links: ReactNode;
  children: ReactNode;
}

function Card({ game, href, links, children }: CardProps): ReactNode {
  const { title, blurb } = CATALOGUE[game];
  return (
    <section className={`game ${game}`} aria-label={title}>
      <a className="cover" href={href} aria-label={`Play ${title}`}>
        <Preview game={game} scene={SAMPLES[game]} picture={usePicture()} />
        <h2>{title}</h2>
        <p>{blurb}</p>
        <span className="button main">
          <Icon name="play" />
          Play
        </span>
      </a>
      <div className="row links">
        {links}
        <Link icon="day" label="Daily" name={`Daily ${title}`} href={address(`daily/${game}`)} />
      </div>
      <div className="row options">{children}</div>
    </section>
  );
}

export function FifteenCard(): ReactNode {
  const progress = useProgress();
  const { rows, columns, shuffle } = useSettings();
  const size = `${rows}x${columns}`;
  function resize(text: string): void {
    const parsed = parseSize(text);
    if (parsed.ok) progress.change(parsed.value);
  }
  return (
    <Card game="fifteen" href={address('fifteen', { size, shuffle })} links={<PicturePicker />}>
      <Choice
        label="Size"
        value={size}
        options={SIZES.map((each) => [each, each.replace('x', ' × ')])}
        onChange={resize}
      />
      <Choice
        label="Shuffle"
        value={shuffle}
        options={[
          ['classic', 'Classic'],
          ['uniform', 'Uniform'],
        ]}
        onChange={(value) => progress.change({ shuffle: value })}
      />
    </Card>
  );
}

export function RaceCard(): ReactNode {
  const progress = useProgress();
  const { rival, jumpChance } = useSettings();
  const [match, setMatch] = useState(0);
  const params = { rival, 'jump-chance': jumpChance, match: match || null };
  return (
    <Card
      game="race"
      href={address('race', params)}
      links={<Link icon="levels" label="Mazes" href={address('mazes', params)} />}
    >
      <Choice
        label="Rival"
        value={rival}
        options={[
          ['easy', 'Easy'],
          ['chaser', 'Chaser'],
          ['master', 'Master'],
          ['human', 'Human'],
        ]}
        onChange={(value) => progress.change({ rival: value })}
      />
      <Choice
        label="Jump chance"
        value={jumpChance}
        options={JUMP_CHANCES.map((chance) => [chance, `${chance * 100}%`])}
        onChange={(value) => progress.change({ jumpChance: value })}
      />
      <Choice<number>
        label="Match"
        value={match}
        options={[
          [0, 'No'],
          [1, '2 races'],
          [3, '6 races'],
          [5, '10 races'],
        ]}
        onChange={setMatch}
      />
    </Card>
  );
}

export function SokobanCard(): ReactNode {
  const progress = useProgress();
  const { difficulty } = useSettings();
  const links = (
    <>
      <Link icon="levels" label="Levels" href={address('levels')} />
      <Link icon="endless" label="Endless" href={address('endless', { difficulty })} />
    </>
  );
  return (
    <Card game="sokoban" href={address('sokoban')} links={links}>
      <Choice
        label="Endless difficulty"
        value={difficulty}
        options={DIFFICULTIES.map((each) => [each, capitalised(each)])}
        onChange={(value) => progress.change({ difficulty: value })}
      />
    </Card>
  );
}
