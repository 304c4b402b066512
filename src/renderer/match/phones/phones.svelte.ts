import type { Invitation } from '../../../shared/protocol/channels/phones';
import { api } from '../../shell/api.svelte';

/** The invitation, as this window knows it. */
class Phones {
  /** Null while no phones are invited. */
  invitation = $state.raw<Invitation | null>(null);
  dialogOpen = $state(false);
  /** Why the last invitation failed. */
  problem = $state('');
  #matchId = '';

  /** Gives the function that stops it. */
  listen(): () => void {
    void api.phones.read().then((read) => read.ok && (this.invitation = read.value));
    return api.phones.onChanged((invitation) => (this.invitation = invitation));
  }

  /** Without an `id` it tries again, for the same match. */
  async invite({ id, network }: { id?: string; network?: string } = {}): Promise<void> {
    this.#matchId = id ?? this.invitation?.matchId ?? this.#matchId;
    const invited = await api.phones.invite({ id: this.#matchId, network });
    this.problem = invited.ok ? '' : invited.error.message;
    this.dialogOpen = true;
  }
}

export const phones = new Phones();
