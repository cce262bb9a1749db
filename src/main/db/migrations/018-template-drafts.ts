export const templateDrafts = [
  'create table template_drafts (id text primary key, template text not null) strict',
];
