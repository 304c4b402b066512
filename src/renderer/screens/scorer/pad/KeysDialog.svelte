<script lang="ts">
  import type { MatchView } from '../../../../shared/model/view';
  import Dialog from '../../../ui/Dialog.svelte';

  const { view, onclose }: { view: MatchView; onclose: () => void } = $props();
  const { piggyback, secondChance, fullSetPenalty } = $derived(view.profile.turn);

  const command = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';
  const listed: [keys: string[], does: string, wanted?: boolean][] = $derived([
    [['T', 'A', 'K'], 'Enter turns by total, by all dice or by kept dice'],
    [['0 – 9', '+'], 'Type a total'],
    [['1 – 6', 'D'], 'Enter a face, or pick a die from a throw'],
    [['Enter'], 'Bank'],
    [['Space'], 'Keep these dice and throw on'],
    [['F'], 'Farkle'],
    [['Y'], 'Take the dice on offer', piggyback !== null],
    [['N'], 'Answer a question with no', piggyback !== null || fullSetPenalty > 0],
    [['G'], 'Ready the second chance', secondChance],
    [['U'], 'Use the badge', view.seats.some(({ badge }) => badge?.usesLeft)],
    [['Backspace', 'Esc'], 'Take back the last key, or all of them'],
    [[`${command} Z`, `${command} Y`], 'Undo, redo'],
    [['C'], 'Correct a turn'],
    [['J'], 'Adjust a score'],
    [['S'], 'Sit this turn out'],
    [['P'], 'A player joins or leaves'],
    [['H'], 'Take a hint'],
  ]);
</script>

<Dialog title="Keys for keeping score" width="medium" {onclose}>
  <table class="table">
    <tbody>
      {#each listed.filter(([, , wanted = true]) => wanted) as [keys, does] (does)}
        <tr>
          <th scope="row">
            <span class="row">
              {#each keys as key (key)}<kbd>{key}</kbd>{/each}
            </span>
          </th>
          <td>{does}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>
