workers:
  too_few: The number of jobs must be 1 or more, not {jobs}.
  killed: A worker process was killed, perhaps for lack of memory. Lower --jobs and run the command
    again.
  deadly_task: 'One task has killed several workers in a row. Check that each has Randori installed,
    and memory enough. What was solved is saved: run the same command again to go on.'
  unfit: 'The cluster cannot run this work. Check that the scheduler and every worker have this
    version of Randori. Dask says: {reason}'
  scheduler_lost: 'The connection to the Dask scheduler was lost. What was solved is saved: run
    the same command again to go on.'
  all_gone: 'The cluster''s last worker is gone, and no other has joined. What was solved is saved:
    start a worker and run the same command again to go on.'
  no_scheduler: No Dask scheduler answers at '{address}'. Give the address that `dask scheduler`
    printed, such as tcp://127.0.0.1:8786.
  none: 'The scheduler has no workers. Start some: dask worker {address} --nthreads 1'
  other_version: A worker runs another version of Randori. Install the same on all.
