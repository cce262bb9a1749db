import {
  ClockWarningRegular,
  CloudArrowUpRegular,
  CloudCheckmarkRegular,
  CloudOffRegular,
  CloudSyncRegular,
  KeyRegular,
  WarningFilled,
  type FluentIcon,
} from '@fluentui/react-icons';
import { countOf } from '#shared/platform/count-of.ts';
import { describeClockError } from '#shared/platform/sync/clock-error.ts';
import type { SyncStatus } from '#shared/platform/sync/status.ts';

export interface StatusDescription {
  Icon: FluentIcon;
  label: string;
  explanation: string;
  needsUser: boolean;
}

export function describeStatus(status: SyncStatus): StatusDescription {
  const urgent = (Icon: FluentIcon, label: string, explanation: string): StatusDescription => {
    return { Icon, label, explanation, needsUser: true };
  };
  const quiet = (Icon: FluentIcon, label: string, explanation: string): StatusDescription => {
    return { Icon, label, explanation, needsUser: false };
  };

  if (status.connection === 'sign_in_needed') {
    return urgent(
      KeyRegular,
      'Password needed',
      'Your sign-in has expired. Your work is safe on this device.',
    );
  }
  if (status.isDiskFull)
    return urgent(
      WarningFilled,
      'Needs attention',
      'This device cannot sync until it has more disk space.',
    );
  if (status.parked > 0) {
    return urgent(
      WarningFilled,
      'Needs attention',
      `The server did not take ${countOf(status.parked, 'change')}.`,
    );
  }
  if (status.notice !== null) return urgent(WarningFilled, 'Needs attention', 'Please read this.');
  if (status.uploads.isStuck && status.connection === 'online') {
    return urgent(
      WarningFilled,
      'Needs attention',
      'A file keeps failing to upload, and waits longer before each try. Your cards and forms still go.',
    );
  }
  if (describeClockError(status.clockErrorMs) !== null) {
    return urgent(
      ClockWarningRegular,
      'Clock is wrong',
      'Your work is still sent, but the office sees it flagged.',
    );
  }
  if (status.serverNeedsUpdate) {
    return urgent(
      WarningFilled,
      'Server needs updating',
      'The server is older than this app. Your work is safe here. Until the office updates the server, some of it may wait, and new tickets and tag-outs may not arrive.',
    );
  }
  if (status.connection === 'offline') {
    return quiet(
      CloudOffRegular,
      'Offline',
      status.waitsForPassword
        ? 'Keep working. You signed in with no signal, so what you save waits until you have a signal and enter your password.'
        : 'Keep working. What you save goes by itself when the signal returns.',
    );
  }
  if (status.connection === 'connecting')
    return quiet(CloudSyncRegular, 'Connecting', 'Contacting the server.');
  if (status.waiting > 0) {
    return quiet(
      CloudSyncRegular,
      'Waiting',
      'Some of your work needs records that the server does not have yet. It is safe here, and is sent again by itself.',
    );
  }
  if (status.unsent > 0)
    return quiet(CloudArrowUpRegular, 'Sending', 'Your latest work is on its way.');
  return quiet(CloudCheckmarkRegular, 'Synced', 'The server has everything you have saved.');
}
