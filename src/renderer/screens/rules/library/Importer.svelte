<!-- @component Takes rules or dice dropped anywhere on the window, and shows each profile that the main process offers. -->
<script lang="ts">
  import { MAX_DICE_LIST_BYTES } from '../../../../shared/model/diceBox';
  import { MAX_PROFILE_BYTES, type OfferedProfile } from '../../../../shared/protocol/channels/profiles';
  import { counted } from '../../../../shared/text/words';
  import { api, orToast, succeeded } from '../../../shell/api.svelte';
  import { href, navigate } from '../../../shell/router.svelte';
  import { toast, toastError } from '../../../ui/toasts.svelte';

  let offers = $state.raw<OfferedProfile[]>([]);
  let hovering = $state(false);

  async function takeOffers(): Promise<void> {
    const taken = (await orToast(api.profiles.takeOffers())) ?? [];
    offers = [...offers, ...taken];
  }

  /** A screen that takes files of its own has already claimed the event. */
  function claim(event: DragEvent): boolean {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    return true;
  }

  async function take(file: { fileName: string; bytes: Uint8Array }): Promise<void> {
    const dice = await orToast(api.dice.importDropped(file));
    if (dice === null) await succeeded(api.profiles.offerBytes(file));
    if (!dice) return;
    const { set, count, warnings } = dice;
    const told = set ? `Added the set ${set.name}.` : `Marked ${counted(count, 'die', 'dice')} as yours.`;
    toast([told, ...warnings.slice(0, 2)].join(' '), {
      label: 'Open',
      run: () => navigate(href(set ? 'dice/sets' : 'dice')),
    });
  }

  async function ondrop(event: DragEvent): Promise<void> {
    hovering = false;
    if (!claim(event)) return;
    for (const file of [...(event.dataTransfer?.files ?? [])]) {
      // One byte past the limit is enough to have it refused.
      const start = await file
        .slice(0, Math.max(MAX_PROFILE_BYTES, MAX_DICE_LIST_BYTES) + 1)
        .arrayBuffer()
        .catch(() => null);
      if (start) await take({ fileName: file.name, bytes: new Uint8Array(start) });
      else toastError(`${file.name} cannot be read. Drop a file, not a folder.`);
    }
  }

  $effect(() => {
    void takeOffers();
    return api.profiles.onOffered(takeOffers);
  });
</script>

<svelte:window
  ondragover={(event) => (hovering = claim(event))}
  ondragleave={(event) => (hovering &&= event.relatedTarget !== null)}
  {ondrop}
/>

{#if hovering}<p class="figure">Drop to import rules or dice</p>{/if}
{#each offers.slice(0, 1) as offer (offer)}
  {#await import('./OfferDialog.svelte') then { default: OfferDialog }}
    <OfferDialog {offer} onclose={() => (offers = offers.slice(1))} />
  {/await}
{/each}

<style>
  p {
    position: fixed;
    inset: var(--space-4);
    z-index: 10;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--bg) 88%, transparent);
    font-size: var(--text-xl);
    pointer-events: none;
  }
</style>
