import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { Boundary } from './app/Boundary.tsx';
import { guardDoubleClicks } from './app/double-clicks.ts';
import { installWhenLoaded } from './app/install.ts';
import { loadedProgress } from './app/progress.ts';
import { ProgressContext } from './app/settings.ts';
import './styles/base.css';
import './styles/controls.css';
import './styles/home.css';
import './styles/lists.css';
import './styles/play.css';
import './styles/dock.css';
import './styles/score.css';
import './styles/panels.css';

// Each browser has its own words for a part of the app that didn't arrive, and none of them is plain.
addEventListener('vite:preloadError', ({ payload }) => {
  payload.message = 'a part of gridwise could not be loaded. Check the connection, and reload the page.';
});

const root = createRoot(document.getElementById('root') as HTMLElement);

loadedProgress.then((progress) =>
  root.render(
    <Boundary>
      <ProgressContext value={progress}>
        <App />
      </ProgressContext>
    </Boundary>,
  ),
);
installWhenLoaded();
guardDoubleClicks();
