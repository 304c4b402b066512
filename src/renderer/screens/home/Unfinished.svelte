<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { rulesWithOccasion } from '../../../shared/model/occasion';
  import { formatPoints } from '../../../shared/text/words';
  import { fromHistory } from '../../shell/latest.svelte';
  import { api } from '../../shell/api.svelte';
  import { matchLink } from '../../shell/matches';
  import { href } from '../../shell/routes';
  import Avatar from '../../ui/Avatar.svelte';

  const MATCHES_SHOWN = 3;
  const SEATS_SHOWN = 2;
  const WHEN = { month: 'short', day: 'numeric' } as const;

  // A history that cannot be read explains itself, so there is nothing to add here.
  const answer = fromHistory(() => api.history.list({ unfinished: true, limit: MATCHES_SHOWN }));
  const page = $derived(answer.value);
</script>

{#if page?.matches.length}
  <section class="stack" aria-labelledby="unfinished">
    <div class="row">
      <h2 id="unfinished" class="grow">Unfinished matches</h2>
      {#if page.next !== null}<a class="small" href={href('history?unfinished=true')}>See them all</a>{/if}
    </div>
    <ul class="plain-list">
      {#each page.matches as match (match.id)}
        {const leaders = $derived(
          [...match.players.entries()].sort(([, a], [, b]) => b.score - a.score).slice(0, SEATS_SHOWN),
        )}
        {const more = $derived(match.players.length - leaders.length)}
        <li>
          <a class="match link-card" href={matchLink(match)}>
            {#each leaders as [seat, { name, opponent, score }] (seat)}
              <span class="line">
                <Avatar {name} {seat} {opponent} size="1.45rem" />
                <span class="truncate grow">{name}</span>
                <span class="digits">{formatPoints(score)}</span>
              </span>
            {/each}
            <span class="line foot small">
              <span class="muted truncate grow">
                {[
                  more > 0 && `+${more} more`,
                  match.kind === 'real' && 'Real dice',
                  new Date(match.startedAt).toLocaleDateString(navigator.language, WHEN),
                  rulesWithOccasion(match),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
              <strong class="line"><Play />Resume</strong>
            </span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(15rem, 30%), 100%), 1fr));
    gap: var(--space-4);
  }

  .match {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    height: 100%;
    padding: 0.7rem var(--space-4);
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }

  .foot {
    margin-top: auto;
    padding-top: var(--space-1);
  }

  strong {
    color: var(--accent);
  }
</style>
