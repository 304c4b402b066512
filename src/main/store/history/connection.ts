import type { Database, Statement } from 'better-sqlite3';

/** An open database that prepares each statement once. */
export class Connection {
  readonly database: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(database: Database) {
    this.database = database;
  }

  close(): void {
    this.database.close();
  }

  #prepared(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.database.prepare(sql)));
    return statement;
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.#prepared(sql).run(...values).changes;
  }

  /** Returns the new row's id. */
  insert(sql: string, ...values: unknown[]): number {
    return Number(this.#prepared(sql).run(...values).lastInsertRowid);
  }

  row<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  rows<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** Rows one at a time. Nothing may be written until the last has been read. */
  each<Row>(sql: string, ...values: unknown[]): IterableIterator<Row> {
    return this.#prepared(sql).iterate(...values) as IterableIterator<Row>;
  }

  value<Value>(sql: string, ...values: unknown[]): Value | undefined {
    return (this.#prepared(sql)
      .pluck()
      .get(...values) ?? undefined) as Value | undefined;
  }

  column<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.#prepared(sql)
      .pluck()
      .all(...values) as Value[];
  }

  /** All of `work` sees the database as it stood at one moment. */
  read<Value>(work: () => Value): Value {
    return this.#transaction('BEGIN', work);
  }

  /** All of `work` is saved, or none of it. The lock is taken first, because SQLite will not wait for it midway. */
  write<Value>(work: () => Value): Value {
    return this.#transaction('BEGIN IMMEDIATE', work);
  }

  #transaction<Value>(begin: string, work: () => Value): Value {
    if (this.database.inTransaction) return work();
    this.run(begin);
    try {
      const value = work();
      this.run('COMMIT');
      return value;
    } finally {
      if (this.database.inTransaction) this.run('ROLLBACK');
    }
  }
}
