export const unsavedInput = [
  `create table unsaved_input (
    key text primary key,
    input text not null,
    edited_at text not null
  ) strict`,
];
