export * from 'core/url';
