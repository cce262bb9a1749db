/** The areas of the product. Each may import only from itself and from those before it. */
export const AREAS = [
  'platform',
  'people',
  'register',
  'work',
  'pay',
  'inspection',
  'sales',
  'field',
  'office',
];
