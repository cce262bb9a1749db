// `npm run dist` builds with this. docs/it/install.md says how to sign.

/** Authorities keep a signing key in hardware: Azure's, or a token that Windows knows the certificate of. */
function windowsSigning({
  SIGN_AZURE_ENDPOINT,
  SIGN_AZURE_ACCOUNT,
  SIGN_AZURE_PROFILE,
  SIGN_PUBLISHER,
}) {
  if (!SIGN_PUBLISHER) return {};
  if (!SIGN_AZURE_ENDPOINT)
    return {
      signtoolOptions: { certificateSubjectName: SIGN_PUBLISHER, publisherName: SIGN_PUBLISHER },
    };
  return {
    azureSignOptions: {
      endpoint: SIGN_AZURE_ENDPOINT,
      codeSigningAccountName: SIGN_AZURE_ACCOUNT,
      certificateProfileName: SIGN_AZURE_PROFILE,
      publisherName: SIGN_PUBLISHER,
    },
  };
}

/** better-sqlite3 ships a binary for every platform. A package gets its own and no other. */
const onlyBinaryOf = (platform) => [`!**/prebuilds/!(${platform}-\${arch}).node`];

const FILES = [
  'out/**',
  'resources/**',
  '!out/main/browser.js',
  '!out/.built-from',
  '!node_modules/better-sqlite3/{deps,src,build,binding.gyp,index.d.ts}{,/**}',
  '!node_modules/node-addon-api{,/**}',
];

export default {
  appId: 'com.fieldserviceportal.app',
  directories: { output: 'dist', buildResources: 'build' },
  artifactName: 'field-service-portal-${version}-${arch}.${ext}',
  asarUnpack: ['**/*.node'],
  electronLanguages: ['en-US', 'en'],
  // Its binaries are N-API, so they need no rebuild for Electron.
  npmRebuild: false,

  electronFuses: {
    runAsNode: false,
    enableCookieEncryption: true,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },

  // Without this no update files are written. The real feed is in the company's configuration file.
  publish: { provider: 'generic', url: 'https://updates.invalid' },

  win: {
    target: { target: 'nsis', arch: ['x64', 'arm64'] },
    files: [...FILES, ...onlyBinaryOf('win32')],
    ...windowsSigning(process.env),
  },
  nsis: {
    // One installer for both architectures.
    artifactName: 'field-service-portal-${version}-setup.${ext}',
    buildUniversalInstaller: true,
    oneClick: true,
    perMachine: true,
    runAfterFinish: false,
    deleteAppDataOnUninstall: false,
    include: 'build/installer.nsh',
  },

  linux: {
    target: 'AppImage',
    category: 'Office',
    files: [...FILES, ...onlyBinaryOf('linux')],
  },

  mac: {
    // The updater takes the zip.
    target: ['dmg', 'zip'],
    category: 'public.app-category.business',
    files: [...FILES, ...onlyBinaryOf('darwin')],
    entitlements: 'build/entitlements.mac.plist',
    entitlementsInherit: 'build/entitlements.mac.plist',
    extendInfo: {
      NSCameraUsageDescription: 'To add photos to forms.',
      NSLocationUsageDescription: 'To note where a time card began and ended.',
    },
  },
};
