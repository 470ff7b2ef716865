"""What is sent to friends and comes from them: links, challenges, chats and their results."""
