// Demo data. The customers and their addresses are made up.
import type { NamedValues } from '#shared/office/quickbase/records.ts';

export const DEMO_JOBS = {
  steel: {
    number: 'J-2041',
    name: 'Melt shop crane maintenance',
    customer: 'Demo Steel Works',
    siteLocation: '400 Furnace Road, Gary, IN 46402',
    status: 'Active',
    type: 'Service contract',
    unitsAssigned: 'C-201, C-202',
  },
  port: {
    number: 'J-2044',
    name: 'Dock gantry overhaul',
    customer: 'Demo River Terminal',
    siteLocation: '12 Wharf Street, Joliet, IL 60436',
    status: 'Active',
    type: 'Repair',
    unitsAssigned: 'C-203',
  },
  paper: {
    number: 'J-2047',
    name: 'Monthly hoist inspections',
    customer: 'Demo Paper Mill',
    siteLocation: '88 Millrace Avenue, Kankakee, IL 60901',
    status: 'Active',
    type: 'Inspection',
    unitsAssigned: 'C-204',
  },
  precast: {
    number: 'J-2052',
    name: 'Yard crane controls upgrade',
    customer: 'Demo Precast Concrete',
    siteLocation: '2150 Quarry Lane, Aurora, IL 60502',
    status: 'Active',
    type: 'Modernization',
    unitsAssigned: 'C-205',
  },
  rail: {
    number: 'J-1988',
    name: 'Wheel shop jib replacement',
    customer: 'Demo Rail Services',
    siteLocation: '7 Roundhouse Drive, Hammond, IN 46320',
    status: 'Closed',
    type: 'Installation',
    unitsAssigned: 'C-206',
  },
} satisfies Record<string, NamedValues<'jobs'>>;
