import type { Command } from 'commander';
import { orRefuse } from '../../../shared/model/result';
import { describeRules } from '../../game/rules/describe';
import { loadProfile } from '../../store/loadProfile';
import { jsonOption, type JsonFlag } from '../options';
import { columns, print } from '../output';

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('check a profile, and show it with every default filled in')
    .argument('<RULES>', 'a shipped profile, such as tavern, or the path of one')
    .addOption(jsonOption())
    .action((idOrPath: string, flags: JsonFlag) => {
      const profile = orRefuse(loadProfile(idOrPath));
      print(flags, profile, () => {
        const { summary, combinations, rules } = describeRules(profile);
        return [
          `${profile.name}: ${summary}`,
          ...(profile.description ? [profile.description] : []),
          '',
          ...columns(combinations.map(({ name, faces, worth }) => [name, faces.join(' '), worth])),
          '',
          ...rules.map(({ topic, text }) => `${topic}: ${text}`),
        ];
      });
    });
}
