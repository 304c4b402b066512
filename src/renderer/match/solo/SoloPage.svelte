<!-- @component A page that belongs to one player, with the way to change who that is. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Snippet } from 'svelte';
  import { MAX_NAME_LENGTH } from '../../../shared/model/match';
  import type { Problem } from '../../../shared/model/result';
  import { tidyName } from '../../../shared/text/names';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { choosePlayer, type SoloPlayer } from './player.svelte';

  interface Props {
    title: string;
    subtitle?: string;
    player: SoloPlayer;
    problem?: Problem;
    /** Beside the player's name. */
    figure?: Snippet;
    children: Snippet;
  }

  const { title, subtitle, player, problem, figure, children }: Props = $props();
  const form = $props.id();

  let adding = $state(false);
  let typed = $state('');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (!tidyName(typed)) return;
    choosePlayer(tidyName(typed));
    [adding, typed] = [false, ''];
  }
</script>

<Page {title} {subtitle} tall back={{ href: href(''), label: 'Back to Play' }}>
  {#snippet actions()}
    {@render figure?.()}
    <div class="who">
      <Select
        label="Player"
        hideLabel
        options={player.names.map((name) => ({ value: name, label: name }))}
        value={player.name ?? ''}
        onchange={choosePlayer}
      />
    </div>
    <IconButton icon={UserPlus} label="A new player" onclick={() => (adding = true)} />
  {/snippet}
  {#if problem}<Notice tone="bad">{problem.message}</Notice>{/if}
  {@render children()}
</Page>

<Dialog title="A new player" bind:open={adding}>
  <form id={form} onsubmit={add}>
    <TextField
      label="Name"
      help="Each player has their own road, daily games, practice and records."
      maxlength={MAX_NAME_LENGTH}
      required
      autofocus
      bind:value={typed}
    />
  </form>
  {#snippet actions()}<Button variant="primary" type="submit" {form}>Play as them</Button>{/snippet}
</Dialog>

<style>
  .who {
    width: 11rem;
  }
</style>
