//! The SQLite file, and the lock that keeps its folder to one server.

use std::fs::{File, TryLockError};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use rusqlite::{Connection, Transaction, params};

use super::catalog::BlockId;
use super::history::HISTORY_TABLES;
use crate::live::ledger::Lasting;
use crate::live::store::Sort;
use crate::server::private;

const FILE: &str = "statelight.db";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"StLt");
/// Raise it with any change to the tables, the entries or the ledgers that an earlier release would misread.
const FORMAT: i32 = 1;

/// A block never changes, and its row is large. So the bits that say which entries still count have their own table.
const TABLES: &str = "
    CREATE TABLE blocks (id INTEGER PRIMARY KEY, sort INTEGER NOT NULL, sizes BLOB NOT NULL, entries BLOB NOT NULL) STRICT;
    CREATE TABLE live (block INTEGER PRIMARY KEY, bits BLOB NOT NULL) STRICT;
    CREATE TABLE clusters (name TEXT PRIMARY KEY, ledger TEXT NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE incidents (id INTEGER PRIMARY KEY, incident TEXT NOT NULL) STRICT;
";

pub struct Database {
    pub connection: Connection,
    /// The file and the lock, unless it is in memory.
    home: Option<(PathBuf, File)>,
    /// Whether a push was refused that the file could not tell of. This is the one byte of the lock's file, which
    /// needs no room on a full disk.
    pub has_untold_refusal: bool,
}

/// Changes that are made all at once, or not at all.
pub struct Writing<'a>(pub &'a Transaction<'a>);

impl Database {
    pub fn in_memory() -> anyhow::Result<Self> {
        Self { connection: Connection::open_in_memory()?, home: None, has_untold_refusal: false }.prepared()
    }

    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        private::create_folder(folder)?;
        let mut lock = private::open(&folder.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                bail!("another server is using it; give this one its own with --data, or use --in-memory")
            }
            result => result?,
        }
        // SQLite takes a relative path that starts with `file:` for a URI.
        let path = folder.canonicalize()?.join(FILE);
        private::open(&path)?;
        // It gives the files that it makes the permissions of the first, but a crash may have left these behind.
        for side_file in ["-wal", "-shm"].map(|ending| folder.join(format!("{FILE}{ending}"))) {
            side_file.exists().then(|| private::open(&side_file)).transpose()?;
        }
        let mut byte = [0];
        if lock.read(&mut byte)? == 0 {
            lock.write_all(&byte)?;
        }
        Self {
            connection: Connection::open(&path)?,
            home: Some((path, lock)),
            has_untold_refusal: byte != [0],
        }
        .prepared()
    }

    pub fn set_untold_refusal(&mut self, has_one: bool) {
        if let Some((_, lock)) = self.home.as_mut().filter(|_| has_one != self.has_untold_refusal) {
            let written = lock
                .rewind()
                .and_then(|()| lock.write_all(&[has_one.into()]))
                .and_then(|()| lock.sync_data());
            self.has_untold_refusal ^= written.is_ok();
        }
    }

    /// Nothing is written before the format is known to be ours.
    fn prepared(self) -> anyhow::Result<Self> {
        let number = |pragma| self.connection.pragma_query_value(None, pragma, |row| row.get::<_, i32>(0));
        let (is_new, format) = (number("schema_version")? == 0, number("user_version")?);
        ensure!(
            format <= FORMAT,
            "its data has format {format}, from a newer Statelight; this one reads up to format {FORMAT}"
        );
        ensure!(
            is_new || number("application_id")? == APPLICATION_ID,
            "its {FILE} belongs to another program"
        );
        if is_new {
            self.connection.execute_batch(&format!(
                "PRAGMA page_size = 8192; PRAGMA auto_vacuum = FULL; BEGIN; {TABLES} {HISTORY_TABLES}
                PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; COMMIT"
            ))?;
        }
        self.connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;
            PRAGMA wal_autocheckpoint = 1500; PRAGMA cache_size = -8000; PRAGMA journal_size_limit = 16777216",
        )?;
        Ok(self)
    }

    /// Shows `see` each block's id, sort, sizes and bits.
    pub fn each_block(
        &self,
        mut see: impl FnMut(BlockId, usize, &[u8], &[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut query = self
            .connection
            .prepare("SELECT id, sort, sizes, bits FROM blocks LEFT JOIN live ON block = id")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            see(
                row.get(0)?,
                row.get::<_, u8>(1)?.into(),
                row.get_ref(2)?.as_blob()?,
                row.get_ref(3)?.as_blob()?,
            )?;
        }
        Ok(())
    }

    pub fn entries_of(&self, block: BlockId) -> anyhow::Result<Vec<u8>> {
        let mut query = self.connection.prepare_cached("SELECT entries FROM blocks WHERE id = ?")?;
        Ok(query.query_row([block], |row| row.get(0))?)
    }

    pub fn ledgers(&self) -> anyhow::Result<Vec<(String, Lasting)>> {
        let mut query = self.connection.prepare("SELECT name, ledger FROM clusters")?;
        let ledgers = query.query_and_then([], |row| {
            let name: String = row.get(0)?;
            let ledger = serde_json::from_str(row.get_ref(1)?.as_str()?);
            let ledger = ledger.with_context(|| format!("the record of the cluster {name:?} is damaged"))?;
            Ok((name, ledger))
        })?;
        ledgers.collect()
    }

    pub fn incidents(&self) -> anyhow::Result<Vec<String>> {
        let mut query = self.connection.prepare("SELECT incident FROM incidents")?;
        Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    pub fn write(&mut self, work: impl FnOnce(&Writing<'_>) -> anyhow::Result<()>) -> anyhow::Result<()> {
        // SQLite would go on writing to a file that nobody can open again.
        if let Some((path, _)) = &self.home {
            ensure!(path.try_exists()?, "{FILE} has been removed");
        }
        let transaction = self.connection.transaction()?;
        work(&Writing(&transaction))?;
        Ok(transaction.commit()?)
    }
}

impl Writing<'_> {
    pub fn add_block(&self, id: BlockId, sort: Sort, sizes: &[u8], entries: &[u8]) -> anyhow::Result<()> {
        // A commit that was reported as failed may have been made all the same.
        self.run("INSERT OR REPLACE INTO blocks VALUES (?, ?, ?, ?)", params![id, sort as u8, sizes, entries])
    }

    pub fn set_bits(&self, block: BlockId, bits: &[u8]) -> anyhow::Result<()> {
        self.run("INSERT OR REPLACE INTO live VALUES (?, ?)", params![block, bits])
    }

    pub fn remove_block(&self, id: BlockId) -> anyhow::Result<()> {
        self.run("DELETE FROM blocks WHERE id = ?", [id])?;
        self.run("DELETE FROM live WHERE block = ?", [id])
    }

    pub fn set_ledger(&self, cluster: &str, ledger: Option<&Lasting>) -> anyhow::Result<()> {
        match ledger.map(serde_json::to_string).transpose()? {
            Some(json) => self.run("INSERT OR REPLACE INTO clusters VALUES (?, ?)", [cluster, &json]),
            None => self.run("DELETE FROM clusters WHERE name = ?", [cluster]),
        }
    }

    pub fn set_incident(&self, id: u64, json: Option<&str>) -> anyhow::Result<()> {
        match json {
            Some(json) => {
                self.run("INSERT OR REPLACE INTO incidents VALUES (?, ?)", params![id as i64, json])
            }
            None => self.run("DELETE FROM incidents WHERE id = ?", [id as i64]),
        }
    }

    pub fn run(&self, statement: &str, values: impl rusqlite::Params) -> anyhow::Result<()> {
        self.0.prepare_cached(statement)?.execute(values)?;
        Ok(())
    }
}
