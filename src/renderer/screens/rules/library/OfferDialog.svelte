<script lang="ts">
  import type { OfferedProfile } from '../../../../shared/protocol/channels/profiles';
  import { api, orToast } from '../../../shell/api.svelte';
  import { href, navigate } from '../../../shell/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import ScoringCard from '../../../ui/ScoringCard.svelte';
  import Scroller from '../../../ui/Scroller.svelte';
  import { toast } from '../../../ui/toasts.svelte';

  const { offer, onclose }: { offer: OfferedProfile; onclose: () => void } = $props();
  const { source, text, rules } = $derived(offer);

  async function add(): Promise<void> {
    const name = rules.ok ? rules.value.profile.name : null;
    const added = api.profiles.add({ source, text: text ?? '' });
    onclose();
    const id = await orToast(added);
    if (!id) return;
    const open = (): void => navigate(href('rules', id));
    if (name === null) open();
    else toast(`${name} is now among your rules.`, { label: 'Open', run: open });
  }
</script>

<Dialog title={rules.ok ? 'Add these rules?' : 'These rules cannot be read'} width="medium" {onclose}>
  {#if rules.ok}
    {const { profile, card } = $derived(rules.value)}
    <div>
      <h3>{profile.name}</h3>
      <p class="muted small">{source} · {card.summary}</p>
    </div>
    <Scroller label="The rules" maxHeight="40vh">
      <div class="stack">
        {#if profile.description}<p class="small">{profile.description}</p>{/if}
        <ScoringCard {card} />
      </div>
    </Scroller>
  {:else}
    <Notice tone="bad">{rules.error.message}</Notice>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    {#if text !== null}
      <Button variant="primary" autofocus onclick={add}>{rules.ok ? 'Add to my rules' : 'Repair a copy'}</Button>
    {/if}
  {/snippet}
</Dialog>
