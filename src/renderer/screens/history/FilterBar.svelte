<script lang="ts">
  import type { Player } from '../../../shared/model/history';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Option } from '../../ui/types';
  import DateFields from '../../ui/DateFields.svelte';
  import { ANYONE, playerOptions, rulesOptions } from '../../match/history/options';
  import { search, type Filters } from './search.svelte';

  const { players, rules }: { players?: readonly Player[]; rules?: readonly string[] } = $props();

  const KINDS: Option<Filters['kind']>[] = [
    { value: 'any', label: 'Any dice' },
    { value: 'virtual', label: "The app's dice" },
    { value: 'real', label: 'Real dice' },
  ];

  const filters = $derived(search.filters);
  const nobody = $derived(filters.player === ANYONE);
  const results = $derived<Option<Filters['result']>[]>([
    { value: 'any', label: 'Any result' },
    { value: 'unfinished', label: 'Unfinished' },
    { value: 'finished', label: 'Finished' },
    { value: 'shared', label: 'Shared win' },
    { value: 'won', label: nobody ? 'Won (choose a player)' : 'Won', disabled: nobody },
    { value: 'lost', label: nobody ? 'Lost (choose a player)' : 'Lost', disabled: nobody },
  ]);

  // The chosen player or rules may have been merged or deleted since.
  $effect(() => {
    if (players && !nobody && !players.some(({ id }) => id === filters.player)) search.change({ player: ANYONE });
    if (rules && filters.rules && !rules.includes(filters.rules)) search.change({ rules: '' });
  });
</script>

<search>
  <div class="words">
    <TextField
      label="Search"
      type="search"
      placeholder="Name or note"
      maxlength={200}
      value={filters.words}
      onchange={(words) => search.change({ words })}
    />
  </div>
  <Select
    label="Player"
    options={[{ value: ANYONE, label: 'Anyone' }, ...playerOptions(players)]}
    value={filters.player}
    onchange={(player) => search.change({ player })}
  />
  <Select label="Result" options={results} value={filters.result} onchange={(result) => search.change({ result })} />
  <Select
    label="Rules"
    options={rulesOptions(rules)}
    value={filters.rules}
    onchange={(rules) => search.change({ rules })}
  />
  <Select label="Dice" options={KINDS} value={filters.kind} onchange={(kind) => search.change({ kind })} />
  <DateFields dates={filters.dates} onchange={(dates) => search.change({ dates })} />
</search>

<style>
  search {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);

    > :global(*) {
      flex: 1 1 8rem;
      min-width: 0;
      max-width: 20rem;
    }

    > :global(:has([type='date'])) {
      flex-basis: 10rem;
    }

    > .words {
      flex: 3 1 10rem;
      max-width: none;
    }
  }
</style>
