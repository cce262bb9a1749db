-- A copy of the key to each user's records on each device.
create table private.device_keys (
  user_id uuid not null,
  -- The key's SHA-256.
  fingerprint text not null,
  device_id uuid not null,
  -- Its owner, or someone else on that device if the owner was signed out.
  given_by uuid not null,
  key text not null check (key ~ '^[0-9a-f]{64}$'),
  created_at timestamptz not null default private.app_now(),
  primary key (user_id, fingerprint)
);
create index on private.device_keys (fingerprint);
