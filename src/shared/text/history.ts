import type { ExportReport, ImportReport } from '../model/history';
import { counted, formatPoints } from './words';

export function countedMatches(count: number): string {
  return counted(count, 'match', 'matches');
}

/** What an import did, as sentences. */
export function importWords({ imported, skipped, extended, forked, repaired, entries }: ImportReport): string[] {
  const passed = skipped > 0 ? `, and skipped ${formatPoints(skipped)} already here` : '';
  const lines = [`Imported ${countedMatches(imported)}${passed}.`];
  if (entries) lines.push(`Added ${counted(entries, 'entry', 'entries')} for the road, the daily game and practice.`);
  if (extended) lines.push(`${countedMatches(extended)} had been played further, and gained the later moves.`);
  if (forked) lines.push(`${countedMatches(forked)} had gone differently here, so both versions are kept.`);
  if (repaired) lines.push(`${counted(repaired, 'damaged match was', 'damaged matches were')} repaired.`);
  return lines;
}

/** The matches that an import left out: a heading, and then their causes. */
export function refusalWords({ refused }: ImportReport): string[] {
  if (!refused) return [];
  const { count, causes } = refused;
  const others = count > causes.length ? [`And ${formatPoints(count - causes.length)} more.`] : [];
  return [`${counted(count, 'match was', 'matches were')} not imported:`, ...causes, ...others];
}

export function leftOutWords({ damaged }: ExportReport): string[] {
  return damaged ? [`${counted(damaged.length, 'damaged match was', 'damaged matches were')} left out.`] : [];
}
