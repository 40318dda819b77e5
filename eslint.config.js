import js from '@eslint/js'
import hooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

export default defineConfig(
  { ignores: ['target', 'dist', 'tests/fuzz', 'dsh-plugin/lib', 'dsh-plugin/generated', '**/*.generated.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['dsh-plugin/{src,build}/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['dsh-plugin/src/client/**'], extends: [hooks.configs.flat.recommended] },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreUsingDeclarations: true, argsIgnorePattern: '^_' }],
    },
  },
)
