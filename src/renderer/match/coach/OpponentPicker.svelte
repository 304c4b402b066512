<!-- @component The opponents' faces to choose from, and how the chosen one plays. -->
<script lang="ts">
  import { OPPONENT_IDS, type OpponentId } from '../../../shared/model/match';
  import { OPPONENTS } from '../../../shared/model/opponents';
  import Avatar from '../../ui/Avatar.svelte';

  interface Props {
    label: string;
    /** Gives the colour. */
    seat: number;
    value: OpponentId;
    onchange: (opponent: OpponentId) => void;
  }

  const { label, seat, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="picker" role="radiogroup" aria-label={label} aria-describedby="{id}-line">
  {#each OPPONENT_IDS.toReversed() as opponent (opponent)}
    {const { name, style, line } = OPPONENTS[opponent]}
    <label title="{name}. {line}">
      <input
        type="radio"
        name={id}
        aria-label="{style}: {name}"
        checked={opponent === value}
        onchange={() => onchange(opponent)}
      />
      <Avatar {name} {seat} {opponent} size="2.3rem" />
      {style}
    </label>
  {/each}
</div>
<p id="{id}-line" class="muted small">{OPPONENTS[value].line}</p>

<style>
  .picker {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.7rem, 1fr));
    gap: var(--space-1);
    max-width: 26rem;
  }

  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    padding: 0.35rem 0 0.2rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: var(--text-xs);

    &:hover {
      background: var(--hover);
    }

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-soft);
      color: var(--text);
      font-weight: 650;
    }

    &:not(:has(:checked)) > :global(.avatar) {
      background-color: var(--border) !important;
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--focus);
      outline-offset: 1px;
    }
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  p {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
