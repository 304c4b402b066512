<script lang="ts">
  import type { RuleChoice } from '../../../../shared/text/ruleWords';

  interface Props {
    label: string;
    help?: string;
    choices: readonly RuleChoice[];
    value: string;
    onchange: (value: string) => void;
  }

  const { label, help, choices, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend><strong>{label}</strong> <span class="muted small">{help}</span></legend>
  <div class="cards">
    {#each choices as choice (choice.value)}
      <label>
        <input
          type="radio"
          name={id}
          aria-labelledby="{id}-{choice.value}"
          aria-describedby="{id}-{choice.value}-text"
          checked={choice.value === value}
          onchange={() => onchange(choice.value)}
        />
        <strong id="{id}-{choice.value}">{choice.label}</strong>
        <span id="{id}-{choice.value}-text" class="muted">{choice.text}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.4rem;
    padding: 0;

    strong {
      margin-right: var(--space-1);
      font-size: 0.93rem;
      font-weight: 600;
    }
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(12.5rem, 100%), 1fr));
    gap: var(--space-2);
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    gap: 0.1rem var(--space-2);
    padding: 0.55rem 0.7rem;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-sm);
    cursor: pointer;
    transition: background var(--quick);

    &:hover {
      border-color: var(--border-strong);
    }

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-soft);
    }

    span {
      grid-column: 2;
      font-size: 0.8rem;
      line-height: 1.3;
    }
  }

  input {
    width: 1rem;
    height: 1rem;
    margin: 0.15rem 0 0;
  }
</style>
