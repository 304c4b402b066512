<script lang="ts">
  import type { RuleCard } from '../../shared/model/view';
  import DiceRow from './DiceRow.svelte';

  interface Props {
    card: RuleCard;
    show?: 'all' | 'combinations' | 'rules';
  }

  const { card, show = 'all' }: Props = $props();
</script>

<div class="card small">
  {#if show !== 'rules'}
    <ul class="plain-list" aria-label="What scores">
      {#each card.combinations as { name, faces, worth }, index (index)}
        <li>
          <span class="name">{name}</span>
          <DiceRow {faces} size="1.15rem" />
          <strong class="digits">{worth}</strong>
        </li>
      {/each}
    </ul>
  {/if}
  {#if show !== 'combinations'}
    <dl>
      {#each card.rules as { topic, text }, index (index)}
        <div>
          <dt class="eyebrow">{topic}</dt>
          <dd>{text}</dd>
        </div>
      {/each}
    </dl>
  {/if}
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  ul,
  dl {
    columns: 17rem;
    column-gap: var(--space-6);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem var(--space-2);
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--border);
    break-inside: avoid;
  }

  .name {
    order: 1;
    min-width: 0;
    color: var(--muted);
  }

  strong {
    order: 2;
    margin-left: auto;
  }

  dl div {
    padding-bottom: var(--space-3);
    break-inside: avoid;
  }
</style>
