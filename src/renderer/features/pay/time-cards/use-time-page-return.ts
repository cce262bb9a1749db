import { useNavigate } from 'react-router-dom';

/** Back to the recent cards, where one that was just saved is in view whatever period was open. */
export function useTimePageReturn(): () => void {
  const navigate = useNavigate();
  return () => void navigate('/time?date=', { replace: true, flushSync: true });
}
