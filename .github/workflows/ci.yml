name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # The upgrade test runs the last release.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      # For Deno and actionlint.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  windows:
    runs-on: windows-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      - name: Build the installer
        run: npm run dist
        env:
          # Unsigned if these are not set.
          SIGN_PUBLISHER: ${{ secrets.SIGN_PUBLISHER }}
          SIGN_AZURE_ENDPOINT: ${{ secrets.SIGN_AZURE_ENDPOINT }}
          SIGN_AZURE_ACCOUNT: ${{ secrets.SIGN_AZURE_ACCOUNT }}
          SIGN_AZURE_PROFILE: ${{ secrets.SIGN_AZURE_PROFILE }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}

      - name: Install it silently
        run: |
          $setup = Get-Item dist/*-setup.exe
          $installer = Start-Process $setup.FullName -ArgumentList '/S' -Wait -PassThru
          if ($installer.ExitCode -ne 0) { throw "The installer exited with $($installer.ExitCode)." }

      - name: Check that it launches
        run: |
          $app = Start-Process "$env:ProgramFiles\Field Service Portal\Field Service Portal.exe" -PassThru
          Start-Sleep -Seconds 30
          $log = Get-Content -Raw "$env:LOCALAPPDATA\Field Service Portal\logs\main.log"
          $log
          if ($app.HasExited) { throw 'The app exited.' }
          if ($log -notmatch 'The page is running' -or $log -match '\[error\]') { throw 'The app did not start cleanly.' }
          Stop-Process -Id $app.Id

      - uses: actions/upload-artifact@v4
        with:
          name: installer
          path: |
            dist/*-setup.exe
            dist/*-setup.exe.blockmap
            dist/latest.yml

      - name: Build an app that Playwright can drive
        run: npm run dist '--' --for-tests --x64

      - name: Run the end-to-end suite on it
        run: |
          tzutil /s 'Central Standard Time'
          $env:POSTGRES_BIN = $env:PGBIN
          npm test '--' e2e --workers 1
        env:
          PACKAGED_APP: ${{ github.workspace }}\dist\for-tests\win-unpacked\Field Service Portal.exe

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results
