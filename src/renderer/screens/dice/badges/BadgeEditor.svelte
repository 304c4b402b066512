<!-- @component Makes or changes a badge of one's own, or corrects the figures of one from the catalogue. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_BADGE_USES, TIERS, type Badge } from '../../../../shared/model/badge';
  import { FACES, PIPS } from '../../../../shared/model/dice';
  import { MAX_DICE_NAME_LENGTH } from '../../../../shared/model/diceBox';
  import { MAX_DICE } from '../../../../shared/model/profile';
  import type { BadgeEntry, BoxBadge } from '../../../../shared/protocol/channels/badges';
  import { badgeEffect, badgeUses } from '../../../../shared/text/badgeWords';
  import { capitalised } from '../../../../shared/text/words';
  import { api } from '../../../shell/api.svelte';
  import BadgeToken from '../../../ui/BadgeToken.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import FacePicker from '../../../ui/FacePicker.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { EFFECTS } from './effects';

  const { entry, onclose, onmade }: { entry: BadgeEntry; onclose: () => void; onmade: () => void } = $props();

  const { badge: first, origin } = untrack(() => entry);
  const form = $props.id();
  let badge = $state(structuredClone(first));
  let problem = $state<string>();
  const blank = $derived(badge.effect === 'combination' && badge.dice.length === 0);

  const tiers = TIERS.map((value) => ({ value, label: capitalised(value) }));
  const effects = Object.values(EFFECTS).map(({ label, usual }) => ({ value: usual.effect, label }));
  const faces = FACES.map((value) => ({ value, label: value === 'D' ? 'Head' : String(value) }));
  const pips = PIPS.map((value) => ({ value, label: String(value) }));

  function setEffect(effect: Badge['effect']): void {
    const { id, name, tier } = badge;
    badge = { ...structuredClone(effect === first.effect ? first : EFFECTS[effect].usual), id, name, tier };
  }

  /** The triple alone, at its score in the tavern. */
  function forTripleAlone({ id, name, tier, face, times }: BoxBadge & { effect: 'multiply-set' }): BoxBadge {
    return {
      id,
      name,
      tier,
      effect: 'combination',
      dice: [face, face, face],
      points: times * (face === 1 ? 1000 : 100 * face),
    };
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (blank) return;
    const made: BoxBadge = { ...badge, name: badge.name.trim() || 'My badge' };
    if ('points' in made && 'points' in first && made.points !== first.points) delete made.assumed;
    const saved = await api.badges.save(made);
    if (!saved.ok) return void (problem = saved.error.message);
    if (!first.name) onmade();
    onclose();
  }
</script>

<Dialog title={origin !== 'own' ? `Correct ${first.name}` : first.name ? 'Change a badge' : 'Make a badge'} {onclose}>
  <form id={form} class="stack" onsubmit={save}>
    {#if origin === 'own'}
      <TextField
        label="Name"
        placeholder="My badge"
        maxlength={MAX_DICE_NAME_LENGTH}
        autofocus
        bind:value={badge.name}
      />
    {/if}
    <div class="columns">
      <Select label="What it does" options={effects} value={badge.effect} onchange={setEffect} />
      {#if origin === 'own'}<Select label="Tier" options={tiers} bind:value={badge.tier} />{/if}
    </div>
    {#key badge.effect}
      <div class="row figures">
        {#if 'uses' in badge}<NumberField
            label="Uses a match"
            min={1}
            max={MAX_BADGE_USES}
            bind:value={badge.uses}
          />{/if}
        {#if 'points' in badge}<NumberField label="Points" step={50} bind:value={badge.points} />{/if}
        {#if badge.effect === 'rethrow'}
          <NumberField label="Dice" min={1} max={MAX_DICE} bind:value={badge.dice} />
        {:else if badge.effect === 'boost-bank'}
          <NumberField label="Per cent more" min={1} max={1000} step={5} bind:value={badge.percent} />
        {:else if badge.effect === 'multiply-set'}
          <NumberField label="Times as much" min={1} max={10} bind:value={badge.times} />
        {/if}
      </div>
    {/key}
    {#if badge.effect === 'set-face'}
      <Segmented label="To this face" options={faces} bind:value={badge.face} />
    {:else if badge.effect === 'multiply-set'}
      <Segmented label="Three or more of" options={pips} bind:value={badge.face} />
    {:else if badge.effect === 'combination'}
      <FacePicker label="Its dice" faces={badge.dice} onchange={(dice) => Object.assign(badge, { dice })} />
    {:else if badge.effect === 'rethrow'}
      <Switch
        label="Exactly that many, all of one face"
        checked={badge.alike ?? false}
        onchange={(alike) => Object.assign(badge, { alike })}
      />
    {/if}
    {#if badge.effect === 'rethrow' || badge.effect === 'set-face' || badge.effect === 'extra-die'}
      <Switch
        label="It can rescue a Farkle"
        checked={badge.onFarkle ?? true}
        onchange={(onFarkle) => Object.assign(badge, { onFarkle })}
      />
    {/if}
    {#if first.effect === 'multiply-set' && (badge.effect === 'multiply-set' || badge.effect === 'combination')}
      <Switch
        label="It reaches four or more dice"
        checked={badge.effect === 'multiply-set'}
        onchange={() => (badge.effect === 'multiply-set' ? (badge = forTripleAlone(badge)) : setEffect('multiply-set'))}
      />
    {/if}
    <div class="preview felt">
      <BadgeToken {badge} size="3.2rem" />
      <p>{blank ? 'Pick its dice.' : `${badgeEffect(badge)} ${badgeUses(badge)}.`}</p>
    </div>
  </form>
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" {form} disabled={blank}>Save the badge</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    --column: 10rem;
  }

  .figures {
    align-items: start;
    gap: var(--space-4);

    &:not(:has(*)) {
      display: none;
    }
  }

  .preview {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
  }
</style>
