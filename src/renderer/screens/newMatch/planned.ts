import type { SeatSetup } from '../../../shared/model/match';
import { api } from '../../shell/api.svelte';

/** Hands a saved set to the first person at the table. */
export async function giveSet(seats: readonly SeatSetup[], id: string): Promise<void> {
  const box = await api.dice.box();
  const set = box.ok ? box.value.sets.find((saved) => saved.id === id) : undefined;
  const seat = seats.find(({ opponent }) => !opponent) ?? seats[0];
  if (set && seat) seat.dice = set.dice;
}
