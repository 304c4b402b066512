import { expect, test } from 'vitest';
import { SimulationSaver } from '../../../src/main/cli/saveSimulated';
import type { MatchEvent } from '../../../src/shared/model/match';
import { setupOf } from '../store/history/matches';
import { freshHistory, idsOf } from '../store/history/support';

test('very long matches are saved a few at a time, so that few are held in memory', () => {
  const history = freshHistory();
  const saver = new SimulationSaver(history, setupOf(['Ann', 'Ben']));
  const farkles = Array<MatchEvent>(32_000).fill({ type: 'throw', faces: [2, 2, 3, 3, 4, 6] });
  for (let match = 0; match < 5; match++) saver.add(farkles);
  expect([saver.saved, idsOf(history).length]).toEqual([4, 4]);
  saver.flush();
  expect([saver.saved, idsOf(history).length]).toEqual([5, 5]);
});
