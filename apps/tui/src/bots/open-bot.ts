import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Action, Maze, RacePosition, Strategy } from '@gridwise/core';
import { ACTIONS, type Bot, cleanName, destination, fail, ok, quote, rowAndColumn } from '@gridwise/core/frontend';
import { refuse } from '../cli/open-levels.ts';
import { causeOf } from '../cli/refusal.ts';
import type { BotSetup, Question, Reply, Stage } from './protocol.ts';

/** How long a bot may take for its file to load, to ready itself for a maze, and for a move. */
const SECONDS = { load: 10, ready: 120, move: 3 };

/** As `solve race` reads it. */
function positionAsJson(maze: Maze, { player, rival, stone, taken }: RacePosition): string {
  const place = (cell: number): unknown => rowAndColumn(maze, cell);
  return JSON.stringify({ player: place(player), rival: place(rival), stone: place(stone), taken });
}

/** Resolves with the fault that kept the thread from starting, or with null. */
function started(worker: Worker): Promise<string | null> {
  let timer: NodeJS.Timeout;
  return new Promise<string | null>((settle) => {
    function allow(seconds: number, task: string): void {
      clearTimeout(timer);
      timer = setTimeout(settle, seconds * 1000, `took more than ${seconds} seconds to ${task}`);
    }
    allow(SECONDS.load, 'load');
    worker.on('error', (error) => settle(`failed: ${error.message}`)).on('exit', () => settle('has exited'));
    worker.on('message', (stage: Stage) => {
      if ('fault' in stage) settle(stage.fault);
      else if (stage.reached === 'ready') settle(null);
      else allow(SECONDS.ready, 'get ready');
    });
  }).finally(() => clearTimeout(timer));
}

function whyIllegal(maze: Maze, cell: number, move: string): string | null {
  const action = ACTIONS.find((each) => each === move);
  if (!action) return `returned ${quote(move)}, which is not one of ${ACTIONS.join(', ')}`;
  return destination(maze, cell, action) < 0 ? `went ${action} into a wall` : null;
}

/**
 * The bot in a module that the command line names. It runs in a thread of its own, so that one which hangs can be
 * stopped. That is no sandbox: a bot can do whatever its user can.
 */
export function openBot(path: string, mayPrint: boolean): Bot {
  try {
    if (!statSync(path).isFile()) throw Object.assign(new Error(), { code: 'EISDIR' });
  } catch (error) {
    refuse(path, causeOf(error as Error));
  }
  const url = pathToFileURL(resolve(path)).href;
  const blame = (fault: string): string => cleanName(`The bot ${path} ${fault}`) ?? '';

  const enter: Bot['enter'] = async (maze, jumpChance, stones) => {
    const { port1: port, port2 } = new MessageChannel();
    const replied = new Int32Array(new SharedArrayBuffer(4));
    const worker = new Worker(new URL(/* @vite-ignore */ './bot-worker.js', import.meta.url), {
      workerData: { url, maze, jumpChance, stones, mayPrint, port: port2, replied } satisfies BotSetup,
      transferList: [port2],
      stdout: true,
      stderr: true,
    });
    const close = (): void => void worker.terminate();
    const fault = await started(worker);
    if (fault) {
      close();
      return fail(`${blame(fault)}.`);
    }
    worker.unref();
    let hang: Reply | null = null;

    function ask(question: Question): Reply {
      if (hang) return hang;
      port.postMessage(question);
      // A wake-up that was meant for the last question may come late.
      while (Atomics.exchange(replied, 0, 0) === 0 && Atomics.wait(replied, 0, 0, SECONDS.move * 1000) !== 'timed-out');
      const reply: Reply | undefined = receiveMessageOnPort(port)?.message;
      if (reply) return reply;
      close();
      hang = { fault: `gave no move within ${SECONDS.move} seconds` };
      return hang;
    }

    const strategy: Strategy = (position, noise) => {
      const reply = ask({ position, noise });
      const fault = 'fault' in reply ? reply.fault : whyIllegal(maze, position.rival, reply.move);
      if (fault) throw new Error(`${blame(fault)}, at ${positionAsJson(maze, position)}.`);
      return (reply as { move: Action }).move;
    };
    return ok({ strategy, close });
  };
  return { id: url, enter };
}
